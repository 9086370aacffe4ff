//! The one table of techniques. A row's place is its place in the default order.

use super::fish::Finning::{Finless, Finned, Sashimi};
use super::fish::Shape::{Basic, Franken, Mutant};
use super::{als, basics, chains, coloring, fish, forcing, kraken, symmetry, templates, uniqueness, wings};
use crate::search::{Flow, Found, Search};
use crate::{Family, Technique};

pub(crate) struct Entry {
    pub id: &'static str,
    pub name: &'static str,
    pub family: Family,
    pub finder: fn(&Search<'_>, &mut Found) -> Flow,
}

/// The technique with this id. In a `const`, a wrong id fails the build.
pub(crate) const fn technique(id: &str) -> Technique {
    let mut rank = 0;
    while !TABLE[rank].id.eq_ignore_ascii_case(id) {
        rank += 1;
    }
    Technique(rank as u8)
}

macro_rules! table {
    ($($id:literal $name:literal $family:ident $finder:expr;)*) => {
        &[$(Entry { id: $id, name: $name, family: Family::$family, finder: $finder }),*]
    };
}

pub(crate) const TABLE: &[Entry] = table! {
    "full-house"                "Full House"                Singles       basics::full_house;
    "hidden-single"             "Hidden Single"             Singles       basics::hidden_single;
    "naked-single"              "Naked Single"              Singles       basics::naked_single;
    "pointing"                  "Pointing"                  Intersections basics::pointing;
    "claiming"                  "Claiming"                  Intersections basics::claiming;
    "locked-pair"               "Locked Pair"               Subsets       |s, f| basics::locked_subset(s, f, 2);
    "naked-pair"                "Naked Pair"                Subsets       |s, f| basics::naked_subset(s, f, 2);
    "hidden-pair"               "Hidden Pair"               Subsets       |s, f| basics::hidden_subset(s, f, 2);
    "locked-triple"             "Locked Triple"             Subsets       |s, f| basics::locked_subset(s, f, 3);
    "naked-triple"              "Naked Triple"              Subsets       |s, f| basics::naked_subset(s, f, 3);
    "hidden-triple"             "Hidden Triple"             Subsets       |s, f| basics::hidden_subset(s, f, 3);
    "symmetry-mirror"           "Symmetric Image"           Symmetry      symmetry::mirror;
    "symmetry-clash"            "Symmetry Clash"            Symmetry      symmetry::clash;
    "x-wing"                    "X-Wing"                    Fish          |s, f| fish::named(s, f, 2, Basic, Finless);
    "naked-quad"                "Naked Quad"                Subsets       |s, f| basics::naked_subset(s, f, 4);
    "hidden-quad"               "Hidden Quad"               Subsets       |s, f| basics::hidden_subset(s, f, 4);
    "swordfish"                 "Swordfish"                 Fish          |s, f| fish::named(s, f, 3, Basic, Finless);
    "skyscraper"                "Skyscraper"                SingleDigit   chains::skyscraper;
    "two-string-kite"           "2-String Kite"             SingleDigit   chains::two_string_kite;
    "turbot-fish"               "Turbot Fish"               SingleDigit   chains::turbot_fish;
    "empty-rectangle"           "Empty Rectangle"           SingleDigit   chains::empty_rectangle;
    "jellyfish"                 "Jellyfish"                 Fish          |s, f| fish::named(s, f, 4, Basic, Finless);
    "remote-pair"               "Remote Pair"               Chains        chains::remote_pair;
    "xy-wing"                   "XY-Wing"                   Wings         wings::xy_wing;
    "xyz-wing"                  "XYZ-Wing"                  Wings         wings::xyz_wing;
    "w-wing"                    "W-Wing"                    Wings         wings::w_wing;
    "bug-plus-1"                "BUG+1"                     Uniqueness    uniqueness::bug_plus_one;
    "unique-rectangle-1"        "Unique Rectangle Type 1"   Uniqueness    uniqueness::rectangle_type_1;
    "unique-rectangle-2"        "Unique Rectangle Type 2"   Uniqueness    uniqueness::rectangle_type_2;
    "unique-rectangle-4"        "Unique Rectangle Type 4"   Uniqueness    uniqueness::rectangle_type_4;
    "unique-rectangle-3"        "Unique Rectangle Type 3"   Uniqueness    uniqueness::rectangle_type_3;
    "unique-rectangle-5"        "Unique Rectangle Type 5"   Uniqueness    uniqueness::rectangle_type_5;
    "unique-rectangle-6"        "Unique Rectangle Type 6"   Uniqueness    uniqueness::rectangle_type_6;
    "hidden-rectangle"          "Hidden Rectangle"          Uniqueness    uniqueness::hidden_rectangle;
    "avoidable-rectangle"       "Avoidable Rectangle"       Uniqueness    uniqueness::avoidable_rectangle;
    "finned-x-wing"             "Finned X-Wing"             Fish          |s, f| fish::named(s, f, 2, Basic, Finned);
    "sashimi-x-wing"            "Sashimi X-Wing"            Fish          |s, f| fish::named(s, f, 2, Basic, Sashimi);
    "grouped-turbot-fish"       "Grouped Turbot Fish"       SingleDigit   chains::grouped_turbot_fish;
    "simple-colors"             "Simple Colors"             Coloring      coloring::simple;
    "multi-colors"              "Multi-Colors"              Coloring      coloring::multi;
    "finned-swordfish"          "Finned Swordfish"          Fish          |s, f| fish::named(s, f, 3, Basic, Finned);
    "sashimi-swordfish"         "Sashimi Swordfish"         Fish          |s, f| fish::named(s, f, 3, Basic, Sashimi);
    "x-chain"                   "X-Chain"                   SingleDigit   chains::x_chain;
    "xy-chain"                  "XY-Chain"                  Chains        chains::xy_chain;
    "grouped-turbot-chain"      "Grouped Turbot Chain"      SingleDigit   chains::grouped_turbot_chain;
    "x-cycle"                   "X-Cycle"                   SingleDigit   chains::x_cycle;
    "finned-jellyfish"          "Finned Jellyfish"          Fish          |s, f| fish::named(s, f, 4, Basic, Finned);
    "sashimi-jellyfish"         "Sashimi Jellyfish"         Fish          |s, f| fish::named(s, f, 4, Basic, Sashimi);
    "sue-de-coq"                "Sue de Coq"                Als           als::sue_de_coq;
    "aic"                       "AIC"                       Chains        chains::aic;
    "continuous-loop"           "Continuous Loop"           Chains        chains::continuous_loop;
    "als-xz"                    "ALS-XZ"                    Als           als::xz;
    "grouped-aic"               "Grouped AIC"               Chains        chains::grouped_aic;
    "grouped-continuous-loop"   "Grouped Continuous Loop"   Chains        chains::grouped_loop;
    "symmetric-chain"           "Symmetric Chain"           Symmetry      forcing::symmetric_chain;
    "franken-x-wing"            "Franken X-Wing"            Fish          |s, f| fish::named(s, f, 2, Franken, Finless);
    "finned-franken-x-wing"     "Finned Franken X-Wing"     Fish          |s, f| fish::named(s, f, 2, Franken, Finned);
    "mutant-x-wing"             "Mutant X-Wing"             Fish          |s, f| fish::named(s, f, 2, Mutant, Finless);
    "finned-mutant-x-wing"      "Finned Mutant X-Wing"      Fish          |s, f| fish::named(s, f, 2, Mutant, Finned);
    "franken-swordfish"         "Franken Swordfish"         Fish          |s, f| fish::named(s, f, 3, Franken, Finless);
    "finned-franken-swordfish"  "Finned Franken Swordfish"  Fish          |s, f| fish::named(s, f, 3, Franken, Finned);
    "mutant-swordfish"          "Mutant Swordfish"          Fish          |s, f| fish::named(s, f, 3, Mutant, Finless);
    "finned-mutant-swordfish"   "Finned Mutant Swordfish"   Fish          |s, f| fish::named(s, f, 3, Mutant, Finned);
    "als-xy-wing"               "ALS-XY-Wing"               Als           als::xy_wing;
    "franken-jellyfish"         "Franken Jellyfish"         Fish          |s, f| fish::named(s, f, 4, Franken, Finless);
    "finned-franken-jellyfish"  "Finned Franken Jellyfish"  Fish          |s, f| fish::named(s, f, 4, Franken, Finned);
    "mutant-jellyfish"          "Mutant Jellyfish"          Fish          |s, f| fish::named(s, f, 4, Mutant, Finless);
    "finned-mutant-jellyfish"   "Finned Mutant Jellyfish"   Fish          |s, f| fish::named(s, f, 4, Mutant, Finned);
    "siamese-fish"              "Siamese Fish"              Fish          fish::siamese;
    "als-chain"                 "ALS Chain"                 Als           als::chain;
    "als-aic"                   "AIC with ALS"              Chains        chains::als_aic;
    "als-continuous-loop"       "Continuous Loop with ALS"  Chains        chains::als_loop;
    "death-blossom"             "Death Blossom"             Als           als::death_blossom;
    "squirmbag"                 "Squirmbag"                 Fish          |s, f| fish::named(s, f, 5, Basic, Finless);
    "finned-squirmbag"          "Finned Squirmbag"          Fish          |s, f| fish::named(s, f, 5, Basic, Finned);
    "sashimi-squirmbag"         "Sashimi Squirmbag"         Fish          |s, f| fish::named(s, f, 5, Basic, Sashimi);
    "franken-squirmbag"         "Franken Squirmbag"         Fish          |s, f| fish::named(s, f, 5, Franken, Finless);
    "finned-franken-squirmbag"  "Finned Franken Squirmbag"  Fish          |s, f| fish::named(s, f, 5, Franken, Finned);
    "mutant-squirmbag"          "Mutant Squirmbag"          Fish          |s, f| fish::named(s, f, 5, Mutant, Finless);
    "finned-mutant-squirmbag"   "Finned Mutant Squirmbag"   Fish          |s, f| fish::named(s, f, 5, Mutant, Finned);
    "whale"                     "Whale"                     Fish          |s, f| fish::named(s, f, 6, Basic, Finless);
    "finned-whale"              "Finned Whale"              Fish          |s, f| fish::named(s, f, 6, Basic, Finned);
    "sashimi-whale"             "Sashimi Whale"             Fish          |s, f| fish::named(s, f, 6, Basic, Sashimi);
    "franken-whale"             "Franken Whale"             Fish          |s, f| fish::named(s, f, 6, Franken, Finless);
    "finned-franken-whale"      "Finned Franken Whale"      Fish          |s, f| fish::named(s, f, 6, Franken, Finned);
    "mutant-whale"              "Mutant Whale"              Fish          |s, f| fish::named(s, f, 6, Mutant, Finless);
    "finned-mutant-whale"       "Finned Mutant Whale"       Fish          |s, f| fish::named(s, f, 6, Mutant, Finned);
    "leviathan"                 "Leviathan"                 Fish          |s, f| fish::named(s, f, 7, Basic, Finless);
    "finned-leviathan"          "Finned Leviathan"          Fish          |s, f| fish::named(s, f, 7, Basic, Finned);
    "sashimi-leviathan"         "Sashimi Leviathan"         Fish          |s, f| fish::named(s, f, 7, Basic, Sashimi);
    "franken-leviathan"         "Franken Leviathan"         Fish          |s, f| fish::named(s, f, 7, Franken, Finless);
    "finned-franken-leviathan"  "Finned Franken Leviathan"  Fish          |s, f| fish::named(s, f, 7, Franken, Finned);
    "mutant-leviathan"          "Mutant Leviathan"          Fish          |s, f| fish::named(s, f, 7, Mutant, Finless);
    "finned-mutant-leviathan"   "Finned Mutant Leviathan"   Fish          |s, f| fish::named(s, f, 7, Mutant, Finned);
    "unbalanced-fish"           "Unbalanced Fish"           Templates     templates::unbalanced_fish;
    "broken-wing"               "Broken Wing"               Templates     templates::broken_wing;
    "single-digit-net"          "Single-Digit Net"          Templates     forcing::single_digit_net;
    "kraken-house"              "Kraken House"              Kraken        kraken::house;
    "kraken-cell"               "Kraken Cell"               Kraken        kraken::cell;
    "kraken-type-1"             "Kraken Fish Type 1"        Kraken        kraken::type_1;
    "kraken-type-2"             "Kraken Fish Type 2"        Kraken        kraken::type_2;
    "template-set"              "Template Set"              Templates     templates::set;
    "template-delete"           "Template Delete"           Templates     templates::delete;
    "symmetric-net"             "Symmetric Net"             Symmetry      forcing::symmetric_net;
    "cell-forcing-chain"        "Cell Forcing Chain"        Forcing       forcing::chain;
    "house-forcing-chain"       "House Forcing Chain"       Forcing       forcing::chain;
    "contradiction-forcing-chain" "Contradiction Forcing Chain" Forcing       forcing::chain;
    "cell-forcing-net"          "Cell Forcing Net"          Forcing       forcing::net;
    "house-forcing-net"         "House Forcing Net"         Forcing       forcing::net;
    "contradiction-forcing-net" "Contradiction Forcing Net" Forcing       forcing::net;
    "pattern-forcing-net"       "Forcing Net with Patterns" Forcing       forcing::pattern_net;
    "nested-forcing-net"        "Nested Forcing Net"        Forcing       forcing::nested_net;
};
