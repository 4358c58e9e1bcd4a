// Counts what a GPU would be given. The draw calls themselves are dropped, as the processor would have to imitate them.
// Its textures go into the count of canvasCensus.js, which has to come first.
{
  const BYTES_A_PIXEL = 4;
  const { countBytes } = window;
  const gl = WebGLRenderingContext.prototype;
  const census = (window.gpu = { draws: 0, uploaded: 0 });

  const after = (name, count) => {
    const original = gl[name];
    gl[name] = function (...args) {
      original.apply(this, args);
      count(this, ...args);
    };
  };
  const areaOf = ({ width, height }) => width * height * BYTES_A_PIXEL;
  // A canvas comes as the sixth argument or the seventh, and raw bytes as the ninth.
  const bytesIn = (args) => (args.length < 9 ? areaOf(args.at(-1)) : (args[8]?.byteLength ?? 0));

  gl.drawArrays = gl.drawElements = () => void census.draws++;
  gl.clear = () => undefined;
  after('texImage2D', (context, ...args) => {
    const size = args.length < 9 ? args.at(-1) : { width: args[3], height: args[4] };
    countBytes(context.getParameter(context.TEXTURE_BINDING_2D), areaOf(size));
    census.uploaded += bytesIn(args);
  });
  after('texSubImage2D', (_, ...args) => (census.uploaded += bytesIn(args)));
  after('bufferData', (_, _target, data) => (census.uploaded += data.byteLength ?? 0));
  after('bufferSubData', (_, _target, _offset, data) => (census.uploaded += data.byteLength));
  after('renderbufferStorage', (context, _target, _format, width, height) =>
    countBytes(context.getParameter(context.RENDERBUFFER_BINDING), areaOf({ width, height })),
  );
  for (const name of ['deleteTexture', 'deleteRenderbuffer']) after(name, (_, it) => it && countBytes(it, 0));
}
