import { Command, InvalidArgumentError, Option } from 'commander';
import { SKILLS } from '../autopilot/skill';
import { CONTENT } from '../content/content';
import { keysOf } from '../engine/core/lists';
import { WORLD_MODES, type WorldMode } from '../engine/rules';
import { SOLVER_NAMES } from '../games/2048/solvers/advice';
import { isRun, titleOf } from '../platform/modes';
import { Refusal } from '../platform/refusal';
import { censusOf } from './census';
import { print, printJson, reportError } from './output';
import { serve } from './serve';
import { type GameToSolve, gameToSolve, solve } from './solve';
import { type PuzzleSurvey, type Survey, survey, surveyPuzzles } from './survey';

/** Where the installed package keeps things. */
export interface Paths {
  bundle: string;
  game: string;
}

/** Browsers keep saved games by address, so the port does not change from run to run. */
const DEFAULT_PORT = 7263;
const HIGHEST_PORT = 65535;
const LARGEST_SURVEY = 1_000_000;

export function createProgram(paths: Paths): Command {
  const program = new Command('randio')
    .description('Randio, a platformer made from a seed. With no command, serves the game on this computer.')
    .configureOutput({ writeOut: print, outputError: reportError })
    .enablePositionalOptions()
    .helpCommand(true)
    .option(
      '--port <number>',
      'the port to serve on; 0 takes any free one',
      wholeNumber(0, HIGHEST_PORT),
      DEFAULT_PORT,
    );

  program
    .command('solve')
    .description("print the autopilot's game as JSON: {won, hash, steps: [{keys, ticks}]}")
    .requiredOption('--seed <text>', 'the seed, or a link or shared line, which also gives the mode and hero')
    .addOption(modeOption())
    .addOption(heroOption())
    .action(({ seed, mode, hero }: GameToSolve, command: Command) => {
      const game = gameToSolve(seed, mode, command.getOptionValueSource('mode') === 'cli');
      checkHero(game.mode, hero);
      solve({ ...game, hero: hero ?? game.hero });
    });

  program
    .command('survey')
    .description(
      'play many seeds on every core and print a JSON line for each; exits 1 if any that can be won is not',
    )
    .requiredOption('--prefix <text>', 'the seeds are this text followed by 1, 2, 3 and so on')
    .requiredOption('--count <number>', 'how many seeds to play', wholeNumber(1, LARGEST_SURVEY))
    .addOption(modeOption())
    .addOption(heroOption())
    .addOption(new Option('--pilot <pilot>', 'who plays').choices(keysOf(SKILLS)).default('perfect'))
    .action((options: Survey) => {
      checkHero(options.mode, options.hero);
      return survey(options, paths.bundle);
    });

  program
    .command('content')
    .description('print the kinds of all that there is to meet, as JSON')
    .action(() => printJson(censusOf(CONTENT)));

  program
    .command('puzzle')
    .description('play 4×4 games of 2048 to the end and print a JSON line for each')
    .requiredOption('--prefix <text>', 'the seeds are this text followed by 1, 2, 3 and so on')
    .requiredOption('--count <number>', 'how many games to play', wholeNumber(1, LARGEST_SURVEY))
    .addOption(new Option('--solver <solver>', 'who plays').choices(SOLVER_NAMES).default('expectimax'))
    .action((options: PuzzleSurvey) => surveyPuzzles(options, paths.bundle));

  // Commander would call a mistyped command an argument too many.
  return program.allowExcessArguments().action(async ({ port }: { port: number }) => {
    const [command] = program.args;
    if (command !== undefined) program.error(`error: unknown command '${command}'. See randio --help.`);
    await serve(paths.game, port);
  });
}

function modeOption(): Option {
  return new Option('--mode <mode>', 'the game to play').choices(WORLD_MODES).default('adventure');
}

function heroOption(): Option {
  return new Option('--hero <name>', 'who is played, if not the first').choices(CONTENT.heroes.kinds);
}

function checkHero(mode: WorldMode, hero: string | undefined): void {
  if (hero && !isRun(mode)) throw new Refusal(`${titleOf(mode)} has no heroes. Leave out --hero.`);
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
