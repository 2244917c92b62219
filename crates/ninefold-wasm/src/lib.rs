//! `ninefold-api` for JavaScript. Requests and replies cross as JSON, and `web/package` gives them their types.

mod line;

use ninefold::Solver;
use ninefold_api::{Reply, Request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// The reply to a request. It throws a message if an option has the wrong type.
#[wasm_bindgen]
pub fn call(request: &str) -> Result<String, String> {
    let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
    let deadline = request.seconds().map(|seconds| now() + 1000.0 * seconds);
    let stopping = |solver: Solver, deadline| solver.stop_when(move || now() >= deadline);
    Ok(json(&ninefold_api::call(&request, deadline.into_iter().fold(Solver::new(), stopping))))
}

/// The reply to `read`, for bytes in any encoding.
#[wasm_bindgen]
pub fn read(file: &[u8]) -> String {
    json(&ninefold_api::read(file))
}

/// The reply that has the item for a setter's own rule.
#[wasm_bindgen(js_name = ownRule)]
pub fn own_rule(rule: &str) -> Result<String, String> {
    Ok(json(&ninefold_api::own_rule(&serde_json::from_str(rule).map_err(|error| error.to_string())?)))
}

fn json(reply: &Reply) -> String {
    serde_json::to_string(reply).expect("a reply's keys are strings")
}
