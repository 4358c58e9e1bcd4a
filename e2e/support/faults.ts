const OWN_ADDRESS = /^(data:|blob:|file:|http:\/\/(127\.0\.0\.1|localhost):)/;

/** Gives a list that grows by each page error, missing file and request to another host. */
export function watchFaults(context) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on('request', (request) => OWN_ADDRESS.test(request.url()) || faults.push(request.url()));
  context.on('response', (response) => response.status() === 404 && faults.push(response.url()));
  return faults;
}
