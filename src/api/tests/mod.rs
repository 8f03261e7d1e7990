mod refresh;
mod types;
