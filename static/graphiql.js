// Starts the GraphQL explorer, and keeps its query in the address so that it can be shared.

// Unless this name exists when the explorer loads, it resorts to eval, which the security policy forbids.
window.regeneratorRuntime = undefined;

const root = document.getElementById("graphiql");
const args = new URLSearchParams(location.search);

const remember = (name) => (value) => {
  if (value) args.set(name, value);
  else args.delete(name);
  history.replaceState(null, "", `?${args}`);
};

async function fetcher(body) {
  const response = await fetch(root.dataset.address, {
    method: "POST",
    headers: { Accept: "application/json", "Content-Type": "application/json", "x-csrftoken": root.dataset.token },
    body: JSON.stringify(body),
  });
  return response.json();
}

document.addEventListener("DOMContentLoaded", () => {
  const explorer = React.createElement(GraphiQL, {
    fetcher,
    query: args.get("query") ?? undefined,
    variables: args.get("variables") ?? undefined,
    onEditQuery: remember("query"),
    onEditVariables: remember("variables"),
  });
  ReactDOM.render(explorer, root);
});
