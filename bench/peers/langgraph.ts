import { ok } from 'node:assert';
import { Annotation, Command, END, interrupt, isInterrupted, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import type { Engine } from '../runtime/engine.ts';
import { createPool, eventFor, tool, verify } from './workload.ts';

// Of 4, 10, 20 and 64, this was the fastest, by a little.
const POOL_SIZE = 64;

const State = Annotation.Root({ count: Annotation<number>, event: Annotation<string> });
const callTool = async ({ count }: typeof State.State) => ({ count: await tool(count) });

const langgraph: Engine = async (databaseUrl) => {
  const checkpointer = new PostgresSaver(createPool(databaseUrl, POOL_SIZE));
  await checkpointer.setup();
  const graph = new StateGraph(State)
    .addSequence([
      ['first', callTool],
      ['second', callTool],
      // The wait shares the third tool's node: a node of its own would cost one more checkpoint.
      ['third', async (state) => ({ event: interrupt('paid'), ...(await callTool(state)) })],
      ['fourth', callTool],
      ['fifth', callTool],
    ])
    .addEdge(START, 'first')
    .addEdge('fifth', END)
    .compile({ checkpointer });

  return {
    async runOne(id) {
      const config = { configurable: { thread_id: id }, durability: 'sync' } as const;
      ok(isInterrupted(await graph.invoke({ count: 0 }, config)));
      verify(id, await graph.invoke(new Command({ resume: eventFor(id) }), config));
    },
    close: () => checkpointer.end(),
  };
};
export default langgraph;
