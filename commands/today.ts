import { cardButton } from '../src/classroom/views/agenda.js';
import { showCard } from '../src/features/today/replies.js';
import { runnable, type Command } from './command.js';

export const todayCommand: Command = {
  name: 'today',
  ...runnable({
    button: cardButton,
    access: 'read',
    run: (request, app) => showCard(request, app.today),
  }),
};
