import { each } from "../../python/table";
import type { Library } from "../library";

export const networkx: Library = {
  aliases: { nx: "networkx" },
  releases: [
    {
      when: "from NetworkX",
      members: {
        "networkx.Graph": {
          node: "X.nodes",
          edge: "X.adj",
          ...each("edges_iter nodes_iter neighbors_iter", (old) => `X.${old.replace("_iter", "")}`),
        },
        networkx: {
          from_pandas_dataframe: "X.from_pandas_edgelist",
          from_numpy_matrix: "X.from_numpy_array",
          to_numpy_matrix: "X.to_numpy_array",
        },
      },
    },
  ],
};
