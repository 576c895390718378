//! Which parts of a page are shown, and so which button has the focus.

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Scene {
    Passing,
    Title,
    CampaignTitle,
    Collection,
    QuickPick,
    Pick,
    FirstPick,
    SecondPick,
    Replace,
    MyTurn,
    TheirTurn,
    Thinking,
    Roll,
    Result,
    Review,
    Map,
    StartOver,
    Ending,
    Consequences,
}
