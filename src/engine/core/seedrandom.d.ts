// The package's main entry brings six other generators and Node's crypto with it.
declare module 'seedrandom/lib/alea.js' {
  import type seedrandom from 'seedrandom';

  export default function alea(
    seed: string,
    options: { state: true | seedrandom.State.Alea },
  ): seedrandom.StatefulPRNG<seedrandom.State.Alea>;
}
