/**
 * An init script that listens in on the page's sound, as the global `wiretap`.
 * While `isBlocked`, a context stays suspended, as under a browser's autoplay rule or during a phone call.
 */
export function tapAudio(isBlocked) {
  const wiretap = (window.wiretap = { isBlocked, context: null, starts: [], level: () => 0 });

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      wiretap.context = this;
      if (wiretap.isBlocked) this.suspend();
    }
    get state() {
      return wiretap.isBlocked ? 'suspended' : super.state;
    }
    resume() {
      return wiretap.isBlocked ? Promise.reject(new DOMException('', 'NotAllowedError')) : super.resume();
    }
  };

  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (time, ...rest) {
      wiretap.starts.push(time);
      start.call(this, time, ...rest);
    };
  }

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context));
      const samples = new Float32Array(analyser.fftSize);
      wiretap.level = () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples));
    }
    return connect.call(this, target);
  };
}
