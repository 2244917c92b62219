use std::fmt;

use super::Rating;
use crate::names::folded;

macro_rules! techniques {
    ($($variant:ident $name:literal $tenths:literal,)*) => {
        /// A way to make a deduction. `Display` gives its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            const ALL: &[Self] = &[$(Self::$variant,)*];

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
    // The player's style alone has these, and their ratings are our own.
    Skyscraper "Skyscraper" 40,
    TwoStringKite "Two-String Kite" 41,
    TurbotFish "Turbot Fish" 42,
    EmptyRectangle "Empty Rectangle" 43,
    WWing "W-Wing" 44,
    RemotePairs "Remote Pairs" 45,
    FinnedXWing "Finned X-Wing" 34,
    SashimiXWing "Sashimi X-Wing" 35,
    FinnedSwordfish "Finned Swordfish" 40,
    SashimiSwordfish "Sashimi Swordfish" 41,
    FinnedJellyfish "Finned Jellyfish" 54,
    SashimiJellyfish "Sashimi Jellyfish" 55,
    SimpleColouring "Simple Colouring" 50,
    UniqueRectangle1 "Unique Rectangle Type 1" 45,
    UniqueRectangle2 "Unique Rectangle Type 2" 45,
    UniqueRectangle3 "Unique Rectangle Type 3" 46,
    UniqueRectangle4 "Unique Rectangle Type 4" 46,
    UniqueRectangle5 "Unique Rectangle Type 5" 46,
    UniqueRectangle6 "Unique Rectangle Type 6" 46,
    HiddenUniqueRectangle "Hidden Unique Rectangle" 48,
    SingleDigitChain "X-Chain" 66,
    XyChain "XY-Chain" 66,
    AlternatingChain "Alternating Inference Chain" 70,
    AlternatingLoop "Alternating Inference Loop" 70,
    GroupedXChain "Grouped X-Chain" 68,
    GroupedChain "Grouped Alternating Inference Chain" 73,
    GroupedLoop "Grouped Alternating Inference Loop" 73,
    AlsXz "ALS-XZ" 75,
    AlsXyWing "ALS-XY-Wing" 78,
    AlsChain "ALS Chain" 80,
    SueDeCoq "Sue de Coq" 70,
    // Only variants have these, which must come last.
    Rule "Ways to Fill" 16,
    RequiredDigit "Required Digit" 26,
    InniesAndOuties "Innies and Outies" 14,
    LawOfLeftovers "Law of Leftovers" 32,
    BlockedRule "Blocked Rule" 30,
    LastCell "Last Cell" 12,
    UniqueCombination "Unique Combination" 13,
    CageCombination "Cage Combination" 14,
    SumLimits "Least and Greatest Sums" 15,
    RenbanRange "Renban Range" 14,
    ThermometerRange "Thermometer Range" 13,
    MissingPartner "Missing Partner" 13,
    HighAndLow "High and Low" 13,
    OddAndEven "Odd and Even" 13,
    RuleAndHouse "Rule and House" 24,
    NeighbouringRules "Neighbouring Rules" 38,
    SplitCage "Split Cage" 50,
    RuleChain "Rule Chain" 71,
}

impl Technique {
    /// Of two with one rating, the earlier is tried first.
    #[rustfmt::skip]
    pub(super) const FOR_VARIANTS: &[Self] = {
        use Technique::*;
        &[
            LastCell, UniqueCombination, ThermometerRange, HighAndLow, OddAndEven, MissingPartner, CageCombination,
            RenbanRange, SumLimits, Rule, InniesAndOuties, RequiredDigit, RuleAndHouse, BlockedRule, LawOfLeftovers,
            NeighbouringRules, SplitCage, RuleChain,
        ]
    };

    /// The technique with this name, whatever its case, spaces and hyphens. `triple`, `coloring` and `BUG` are
    /// understood too.
    pub fn from_name(name: &str) -> Option<Self> {
        let plain = |name: &str| folded(name).replace("triplet", "triple").replace("colour", "color");
        let name = plain(name);
        let known = Self::ALL.iter().copied().find(|technique| plain(technique.name()) == name);
        known.or((name == "bug").then_some(Self::Bug))
    }

    pub(crate) fn is_for_variants(self) -> bool {
        self as u8 >= Self::Rule as u8
    }

    /// Whether it takes the puzzle's having one solution as a premise.
    #[rustfmt::skip]
    pub(crate) fn assumes_uniqueness(self) -> bool {
        use Technique::*;
        matches!(
            self,
            UniqueRectangle | UniqueLoop | Bug | HiddenUniqueRectangle | UniqueRectangle1 | UniqueRectangle2
                | UniqueRectangle3 | UniqueRectangle4 | UniqueRectangle5 | UniqueRectangle6
        )
    }
}

/// A technique, or those of its steps that are so many tenths harder than its simplest.
#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub technique: Technique,
    pub surcharge: u8,
    /// That of its simplest step.
    pub rating: Rating,
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
