// Opens the table's socket while the other scripts are still on their way. Messages wait for them.

import { connection, held } from "./state.js";

connection.hello = () => ({
  type: "hello",
  tokens: held.tokens,
  watches: location.hash === "#watch",
});
connection.open();
