use super::prelude::*;

/// How many cells a box or a region has. A puzzle keeps this in its shape, and not among its rules.
pub static REGION_SIZE: Kind = Kind {
    name: "RegionSize",
    parameters: &[Number],
    noun: "size of the regions",
    example: ["RegionSize~9", "", ""],
    extras: Extras {
        fault,
        unfold: Some(|_, _| Err("a RegionSize cannot be inside another rule".into())),
        ..Extras::NONE
    },
    ..Kind::SHORTHAND
};

fn fault(rule: &Rule, outline: &Outline) -> Option<String> {
    let size = outline.shape.size();
    needs_lines(rule, outline)
        .or_else(|| needs((1..=size as i32).contains(&rule.numbers[0]), &format!("to be from 1 to {size}")))
}
