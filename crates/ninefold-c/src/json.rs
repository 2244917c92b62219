//! From a request's text to its reply's.

use std::panic::{UnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use ninefold::Solver;
use ninefold_api::{Failure, Reply, Request};
use serde_json::{Value, json};

/// The reply's text, even if making it panics.
pub fn guarded(reply: impl FnOnce() -> Value + UnwindSafe) -> String {
    catch_unwind(|| reply().to_string()).unwrap_or_else(|_| {
        r#"{"error":{"verdict":"internal","message":"a fault in ninefold ended the call"}}"#.into()
    })
}

pub fn reply(request: Option<&[u8]>) -> Value {
    let reply = answer(request).unwrap_or_else(|failure| Reply { error: Some(failure), ..Reply::default() });
    let mut fields = json!(reply);
    if reply.warnings.is_empty() {
        fields.as_object_mut().and_then(|fields| fields.remove("warnings"));
    }
    fields
}

fn answer(text: Option<&[u8]>) -> Result<Reply, Failure> {
    let text = text.ok_or_else(|| Failure::invalid("the request is a null pointer"))?;
    let request: Request = serde_json::from_slice(text)
        .map_err(|error| Failure::invalid(format!("the request cannot be read: {error}")))?;
    let stopping = |solver: Solver, deadline| solver.stop_when(move || Instant::now() >= deadline);
    Ok(ninefold_api::call(&request, deadline(request.seconds())?.into_iter().fold(Solver::new(), stopping)))
}

/// One deadline serves the whole call, however many searches it makes. One that no clock can hold is none.
fn deadline(seconds: Option<f64>) -> Result<Option<Instant>, Failure> {
    if seconds.is_some_and(|seconds| seconds < 0.0) {
        return Err(Failure::invalid("a timeout must not be negative"));
    }
    Ok(seconds.and_then(|seconds| Instant::now().checked_add(Duration::try_from_secs_f64(seconds).ok()?)))
}
