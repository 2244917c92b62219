//! A technique hands each step that it finds to a sink, so that a caller who wants only the first can stop it there.

use std::ops::ControlFlow;

use super::Step;

/// Takes a step, and says whether to go on.
pub type Sink<'a> = dyn FnMut(Step) -> ControlFlow<()> + 'a;

/// Gives the sink a step, if there is one.
pub fn offer(step: Option<Step>, sink: &mut Sink) -> ControlFlow<()> {
    step.map_or(ControlFlow::Continue(()), sink)
}

pub fn first_of(search: impl FnOnce(&mut Sink) -> ControlFlow<()>) -> Option<Step> {
    let mut first = None;
    let _ = search(&mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

pub fn all_of(search: impl FnOnce(&mut Sink) -> ControlFlow<()>) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = search(&mut |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    steps
}
