use super::node::Node;

/// The top of a stack in [`Stacks`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Top(u32);

impl Top {
    pub const EMPTY: Self = Self(u32::MAX);
}

/// Every lane's stack of waiting nodes, linked through one pool so that the memory in use stays in cache.
pub(super) struct Stacks {
    entries: Vec<(Node, Top)>,
    free: Vec<Top>,
}

impl Stacks {
    pub fn new() -> Self {
        Self { entries: Vec::new(), free: Vec::new() }
    }

    /// Makes room on a stack. The caller fills in the node.
    #[inline(always)]
    pub fn push(&mut self, top: &mut Top) -> &mut Node {
        let slot = self.free.pop().unwrap_or_else(|| self.grow());
        let (node, below) = &mut self.entries[slot.0 as usize];
        *below = std::mem::replace(top, slot);
        node
    }

    #[inline(always)]
    pub fn pop(&mut self, top: &mut Top) -> Option<&Node> {
        let (node, below) = self.entries.get(top.0 as usize)?;
        self.free.push(std::mem::replace(top, *below));
        Some(node)
    }

    #[cold]
    fn grow(&mut self) -> Top {
        self.entries.push((Node::default(), Top::EMPTY));
        Top(self.entries.len() as u32 - 1)
    }
}
