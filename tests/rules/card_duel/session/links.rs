use super::*;

#[test]
fn a_link_to_something_that_has_not_begun_leads_to_its_beginning_with_the_seed() {
    for (page, reached) in [
        ("/duel?seed=3", "/card-pool?seed=3"),
        ("/campaign/duel", "/campaign"),
        ("/campaign/consequences?seed=3", "/campaign?seed=3"),
        ("/campaign/card-pool", "/campaign"),
        ("/campaign/card-pool?quest=the-hush", "/campaign"),
    ] {
        assert_eq!(Tab::open(page).page(), reached);
    }
}

#[test]
fn every_link_into_a_quest_leads_to_where_it_has_got() {
    let pages =
        ["/duel", "/campaign/card-pool?quest=harbour-dues", "/campaign/duel", "/campaign/consequences"];
    let mut tab = Tab::open(pages[1]);
    tab.send(CONFIRM);
    assert_eq!(pages.map(|page| tab.beside(page).page().to_owned()), ["/campaign/duel"; 4]);
    tab.play_until(Scene::Result);
    tab.press(AtTable::Finish);
    assert_eq!(pages.map(|page| tab.beside(page).page().to_owned()), ["/campaign/consequences"; 4]);
}

#[test]
fn a_bad_link_names_its_fault() {
    let mut save = Save::new(Box::<MemoryStore>::default());
    for (link, fault) in [
        ("#/card-duel/hangar", "no page called “card-duel/hangar”"),
        ("#/card-duel/campaign/card-pool?quest=x", "“x”, but it must be the id of a quest"),
        ("#/card-duel/card-pool?players=3", "“players”"),
    ] {
        let error = Session::open(&Link::parse(link).unwrap(), &mut save, || 0).err().unwrap();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn a_finished_quick_duel_lasts_through_a_reload_and_no_further() {
    let mut tab = Tab::open("/card-pool?difficulty=hard");
    tab.send(CONFIRM);
    assert!(
        matches!(tab.beside("").session.mode(), Mode::Title(title) if title.unfinished()[0].link == "#/card-duel/duel")
    );
    tab.play_until(Scene::Result);
    assert_eq!(tab.beside("/duel").session.snapshot(), tab.session.snapshot());
    tab.press(AtTable::Finish);
    assert_eq!(tab.page(), "/card-pool?difficulty=hard");
    let Progress { quick_duel, records, .. } = tab.progress();
    assert_eq!(
        (quick_duel, records["hard"].wins + records["hard"].losses + records["hard"].draws),
        (None, 1)
    );
}

#[test]
fn from_the_hub_play_starts_the_campaign_and_the_plain_title_still_starts_a_quick_duel() {
    let after_play = |mut tab: Tab| {
        tab.send(Message::Play);
        tab
    };
    assert_eq!(after_play(Tab::open("?seed=3")).page(), "/card-pool?seed=3");
    let mut tab = after_play(Tab::open("/home"));
    assert_eq!(tab.page(), "/campaign/card-pool?quest=harbour-dues");
    tab.send(CONFIRM);
    assert_eq!(after_play(tab.beside("/home")).page(), "/campaign");
}

#[test]
fn the_title_lists_each_unfinished_duel_as_the_save_has_it() {
    let mut title = Tab::open("");
    title.beside("/card-pool?difficulty=hard").send(CONFIRM);
    title.beside("/campaign/card-pool?quest=harbour-dues").send(CONFIRM);
    title.catch_up();
    let Mode::Title(title) = title.session.mode() else { panic!("it has left the title") };
    assert_eq!(
        title.unfinished().iter().map(|game| (&*game.label, game.link)).collect::<Vec<_>>(),
        [
            ("Continue the quest: Harbour Dues", "#/card-duel/campaign/duel"),
            ("Continue the Hard duel, round 1", "#/card-duel/duel")
        ]
    );
}
