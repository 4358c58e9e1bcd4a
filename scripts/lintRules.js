// The one rule that the linter lacks.
const noPowers = {
  create: (context) => ({
    '[operator=/^\\*\\*=?$/]': (node) =>
      context.report({ node, message: 'Browsers round powers differently.' }),
  }),
};

export default { meta: { name: 'randio' }, rules: { 'no-powers': noPowers } };
