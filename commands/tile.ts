import { withMatchTrace } from '../src/features/lab/examples/tiles.js';
import { mayShow } from '../src/features/lab/showing.js';
import { parseFace, suggestFaces } from '../src/features/mahjong/faces/face-names.js';
import { facePhrase } from '../src/features/mahjong/faces/face-phrases.js';
import { compareButton, matchView, tileView } from '../src/features/mahjong/views/tiles.js';
import type { Choice, Typing } from '../src/platform/discord/command.js';
import { required, text } from '../src/platform/discord/options.js';
import { toChannel } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

function faces({ typed, t }: Typing): Choice[] {
  return suggestFaces(typed).map((face) => ({ name: t.show(facePhrase(face)), value: face.name }));
}

export const tileCommand: Command = {
  name: 'tile',
  subcommands: {
    match: runnable({
      button: (t) => compareButton(t),
      options: { first: required(text()), second: required(text()) },
      suggest: { first: faces, second: faces },
      access: 'read',
      prepare: async (request, { lab }) => {
        const { options } = request;
        const [first, second] = [parseFace(options.first), parseFace(options.second)];
        const view = await withMatchTrace(
          (t) => matchView(t, first, second),
          first.tile,
          second.tile,
        );
        const isLesson = mayShow(request, lab);
        return () => ({ ...toChannel(view), isLesson });
      },
    }),
    show: runnable({
      options: { tile: required(text()) },
      suggest: { tile: faces },
      access: 'read',
      run: ({ options }) => {
        const face = parseFace(options.tile);
        return toChannel((t) => tileView(t, face));
      },
    }),
  },
};
