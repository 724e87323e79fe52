//! A shell that takes nodes in runs sees what one that takes them whole does.

use pawgram_app::{Event, Node, NodeRun, Pawgram, Screen, Update};
use pawgram_journeys::{Device, follow_runs, window};
use pawgram_saves::Store;

fn stage_nodes(update: Update) -> Option<Vec<Node>> {
    match update.screen? {
        Screen::ShowStage { stage } => Some(stage.nodes),
        Screen::ShowPage { .. } => None,
    }
}

#[test]
fn runs_give_the_same_nodes_and_send_few_of_them() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [whole, in_runs] = folders.each_ref().map(|folder| {
        Device::know_everything(&Store::open(folder.path()));
        Pawgram::new(folder.path().display().to_string(), 1).unwrap()
    });
    in_runs.omit_nodes().unwrap();
    let mut nodes = Vec::new();
    // Returns how many nodes were sent, and how many there are.
    let mut both = |call: &dyn Fn(&Pawgram) -> Update| {
        let (expected, bare) = (stage_nodes(call(&whole)), stage_nodes(call(&in_runs)));
        assert_eq!(bare, expected.as_ref().map(|_| Vec::new()));
        let runs = bare.map(|_| in_runs.node_runs().unwrap())?;
        nodes = follow_runs(&runs, &nodes);
        assert_eq!(Some(&nodes), expected.as_ref());
        let sent = runs.iter().map(|run| match run {
            NodeRun::Kept { .. } => 0,
            NodeRun::Fresh { nodes } => nodes.len(),
        });
        Some((sent.sum::<usize>(), nodes.len()))
    };

    both(&|core| core.configure(window(1280.0, 800.0)).unwrap());
    let mut millis = 0;
    let ids = "trails level-1 hand-forward map back turtle-table chair-1 chair-1-mode-3 start hand-forward \
        hand-left menu close bug hand-right";
    let mut last = None;
    for id in ids.split(' ') {
        both(&|core| {
            core.work().unwrap();
            core.send(Event::JobDone).unwrap()
        });
        for _ in 0..100 {
            millis += 100;
            both(&|core| core.frame(millis).unwrap());
        }
        last = both(&|core| core.send(Event::Activate { id: id.to_owned() }).unwrap());
    }
    let (sent, all) = last.unwrap();
    assert!(sent > 0 && sent < all / 4, "{sent} of {all}");

    let (sent, all) = both(&|core| core.configure(window(800.0, 1280.0)).unwrap()).unwrap();
    assert_eq!(sent, all);
}
