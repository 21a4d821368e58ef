// Vite drops the comment that has the libraries' notices, unless it is told to keep it.
export default { build: { rolldownOptions: { output: { comments: { legal: true } } } } };
