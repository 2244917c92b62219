use std::fmt;

use super::Rating;

macro_rules! techniques {
    ($($variant:ident $name:literal $tenths:literal,)*) => {
        /// A way to make a deduction. `Display` gives its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The rating of its simplest form.
            pub(super) fn base(self) -> Rating {
                match self { $(Self::$variant => Rating($tenths),)* }
            }
        }
    };
}

techniques! {
    FullHouse "Full House" 10,
    HiddenSingle "Hidden Single" 12,
    DirectPointing "Direct Pointing" 17,
    DirectClaiming "Direct Claiming" 19,
    DirectHiddenPair "Direct Hidden Pair" 20,
    NakedSingle "Naked Single" 23,
    DirectHiddenTriplet "Direct Hidden Triplet" 25,
    Pointing "Pointing" 26,
    Claiming "Claiming" 28,
    NakedPair "Naked Pair" 30,
    XWing "X-Wing" 32,
    HiddenPair "Hidden Pair" 34,
    NakedTriplet "Naked Triplet" 36,
    Swordfish "Swordfish" 38,
    HiddenTriplet "Hidden Triplet" 40,
    XyWing "XY-Wing" 42,
    XyzWing "XYZ-Wing" 44,
    UniqueRectangle "Unique Rectangle" 45,
    UniqueLoop "Unique Loop" 46,
    NakedQuad "Naked Quad" 50,
    Jellyfish "Jellyfish" 52,
    HiddenQuad "Hidden Quad" 54,
    Bug "Bivalue Universal Grave" 56,
    AlignedPairExclusion "Aligned Pair Exclusion" 62,
    XCycle "Bidirectional X-Cycle" 65,
    YCycle "Bidirectional Y-Cycle" 65,
    XChain "Forcing X-Chain" 66,
    Cycle "Bidirectional Cycle" 70,
    ForcingChain "Forcing Chain" 70,
    AlignedTripletExclusion "Aligned Triplet Exclusion" 75,
    Nishio "Nishio Forcing Chain" 75,
    MultipleChains "Multiple Forcing Chains" 80,
    DynamicChains "Dynamic Forcing Chains" 85,
    DynamicChainsPlus "Dynamic Forcing Chains Plus" 90,
    NestedChains "Nested Forcing Chains" 95,
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
