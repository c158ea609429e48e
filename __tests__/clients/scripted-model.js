// A model on loopback that plays a script, in the four streaming protocols that the clients speak.
import { once } from "node:events";
import http from "node:http";
import { json } from "node:stream/consumers";

/** A move is { say } or { use, with }. Each protocol turns one into the events of its stream. */
const PROTOCOLS = {
  "/messages"(move, id, { model }) {
    const usage = { input_tokens: 10, output_tokens: 10 };
    const [opened, delta] = move.use
      ? [
          { type: "tool_use", id: `toolu_${id}`, name: move.use, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(move.with) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: move.say },
        ];
    return named({
      message_start: { message: { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage } },
      content_block_start: { index: 0, content_block: opened },
      content_block_delta: { index: 0, delta },
      content_block_stop: { index: 0 },
      message_delta: { delta: { stop_reason: move.use ? "tool_use" : "end_turn" }, usage },
      message_stop: {},
    });
  },

  "/responses"(move, id, { model }) {
    const place = { output_index: 0, content_index: 0, item_id: `out_${id}` };
    const item = { id: place.item_id, status: "completed" };
    if (!move.use) {
      const content = [{ type: "output_text", text: move.say, annotations: [] }];
      Object.assign(item, { type: "message", role: "assistant", content });
    } else {
      const isFreeForm = typeof move.with === "string";
      const how = isFreeForm
        ? { type: "custom_tool_call", input: move.with }
        : { type: "function_call", arguments: JSON.stringify(move.with) };
      Object.assign(item, how, { name: move.use, namespace: move.namespace, call_id: `call_${id}` });
    }
    const head = { id: `resp_${id}`, object: "response", created_at: 1, model };
    const usage = { input_tokens: 10, output_tokens: 10, total_tokens: 20 };
    return named({
      "response.created": { response: { ...head, status: "in_progress", output: [] } },
      "response.output_item.added": { ...place, item: { ...item, content: item.content && [] } },
      ...(!move.use && { "response.output_text.delta": { ...place, delta: move.say } }),
      "response.output_item.done": { ...place, item },
      "response.completed": { response: { ...head, status: "completed", output: [item], usage } },
    });
  },

  "/chat/completions"(move, id, { model }) {
    const chunk = (delta, finish_reason = null) =>
      unnamed({
        id: `chat_${id}`,
        object: "chat.completion.chunk",
        model,
        choices: [{ index: 0, delta, finish_reason }],
      });
    const called = { name: move.use, arguments: JSON.stringify(move.with) };
    const tool_calls = [{ index: 0, id: `call_${id}`, type: "function", function: called }];
    const said = chunk({ role: "assistant", ...(move.use ? { tool_calls } : { content: move.say }) });
    return `${said}${chunk({}, move.use ? "tool_calls" : "stop")}data: [DONE]\n\n`;
  },

  ":streamGenerateContent"(move) {
    const parts = [move.use ? { functionCall: { name: move.use, args: move.with } } : { text: move.say }];
    return unnamed({ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] });
  },
};

const unnamed = (data) => `data: ${JSON.stringify(data)}\n\n`;
const named = (events) =>
  Object.entries(events)
    .map(([type, data], index) => `event: ${type}\n${unnamed({ type, sequence_number: index, ...data })}`)
    .join("");

/**
 * Plays `moves` in order, whoever asks, so a subagent's moves follow the one that starts it. `heard` has the request
 * that each move answered. A request that offers no tools, such as for a title, takes no move.
 */
export async function startModel(moves) {
  const heard = [];
  let requests = 0;
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const [, protocol] = Object.entries(PROTOCOLS).find(([ending]) => pathname.endsWith(ending)) ?? [];
    if (!protocol || request.method !== "POST") return response.writeHead(404).end("{}");
    const body = await json(request);
    const text = JSON.stringify(body);
    const move = /"tools":\[\{/.test(text) ? moves[heard.push(text) - 1] : undefined;
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(protocol(move ?? { say: "Nothing more." }, ++requests, body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, heard, stop };
}
