export interface TypeQuery {
  /** The snippet, after intake. */
  code: string;
  /** A name that it uses and does not define. */
  name: string;
  /** The attributes and special methods that its uses in the source ask for ("append", "__iter__"). */
  seen: string[];
}

export interface Prediction {
  /** "int", "function", "pandas.DataFrame"; "object" for an instance of any other class. */
  type: string;
  confidence: number;
}

export interface Predictor {
  /** For each query, every type, likeliest first. Null when the model could not be loaded. */
  predict(queries: TypeQuery[]): Promise<Prediction[][] | null>;
}
