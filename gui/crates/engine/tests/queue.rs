//! Tests the queue of puzzles to solve as its callers use it: on one thread or many, with pauses,
//! and with puzzles replaced in mid-search.

use std::thread;

use tilefall_core::Game;
use tilefall_engine::{Engine, Goal, Limit, Options, Queue, Status, Worker};
use tilefall_model::{Answer, Generator, Question, Recipe, Shape};

fn question(game: Game, side: usize, moves: usize) -> Question {
    let values = if game == Game::Tiles { 2..=1024 } else { 1..=2 };
    let recipe = Recipe { width: side, height: side, density: 100, values, ..Recipe::new(game) };
    Question { puzzle: Generator::new(2).puzzle(&recipe).unwrap(), moves }
}

/// Runs of quickly solved puzzles of both games, with a few that take more than a thread's single
/// turn of search steps.
fn mixture() -> Vec<Question> {
    let question = |index: usize| match index % 300 {
        7 => question(Game::Tiles, 14, 11),
        8 => question(Game::Bricks, 14, 8),
        _ => question([Game::Tiles, Game::Bricks][index / 50 % 2], 2 + index % 7, index % 5),
    };
    (0..700).map(question).collect()
}

fn alone(question: &Question) -> Answer {
    Engine::default().solve(question, Goal::Line)
}

fn queue(threads: usize, limit: Limit) -> Queue {
    Queue::new(&Engine::new(Options { threads, ..Options::default() }), Goal::Line, limit)
}

#[test]
fn any_threads_memory_and_backend_give_the_same_lines_in_order() {
    let questions = mixture();
    let expected: Vec<_> = questions.iter().map(|it| (it.clone(), alone(it))).collect();
    assert!(expected.iter().all(|(_, answer)| answer.proven));
    for (threads, memory, portable) in [(2, 0, false), (64, 1 << 16, false), (3, 1 << 24, true)] {
        let engine = Engine::new(Options { threads, memory, portable });
        let mut queue = Queue::new(&engine, Goal::Line, Limit::Never);
        let mut answers = Vec::new();
        let mut helpers = Vec::new();
        questions.iter().for_each(|question| _ = queue.push(question.clone()));
        while !queue.is_empty() {
            helpers.extend(queue.helpers().into_iter().map(|it| thread::spawn(|| it.run())));
            queue.work();
            queue.pop(|question, answer| answers.push((question.clone(), answer)));
        }
        assert!(answers == expected, "{threads} threads");
        assert!((1..threads).contains(&helpers.len()));
        drop(queue);
        helpers.into_iter().for_each(|helper| helper.join().unwrap());
    }
}

#[test]
fn one_small_puzzle_wants_no_helper_and_a_long_search_wants_them_all() {
    let mut queue = queue(8, Limit::Never);
    queue.push(question(Game::Tiles, 20, 5));
    assert!(queue.helpers().is_empty());
    queue.work();
    queue.pop(|_, answer| assert!(answer.proven));
    assert!(queue.is_empty() && queue.helpers().is_empty());

    queue.push(question(Game::Tiles, 20, 32));
    (0..8).for_each(|_| queue.work());
    let helpers = queue.helpers();
    assert_eq!((helpers.len(), queue.helpers().len()), (7, 0));
}

#[test]
fn a_queue_fills_up_behind_a_long_search() {
    let mut queue = queue(2, Limit::Never);
    queue.push(question(Game::Tiles, 20, 32));
    let small = question(Game::Tiles, 3, 2);
    let filled = (0..5000).any(|_| {
        if queue.push(small.clone()) {
            queue.work();
            queue.pop(|_, answer| panic!("{answer:?} came out of turn"));
        }
        queue.is_full()
    });
    assert!(filled && queue.next_job().is_some());
}

#[test]
fn a_search_outlives_a_pause_and_a_change_of_the_other_questions() {
    let long = question(Game::Tiles, 14, 16);
    let short = question(Game::Bricks, 4, 2);
    let mut queue = queue(1, Limit::Never);
    queue.replace(vec![long.clone(), question(Game::Tiles, 4, 2)]);
    let [worker]: [Worker; 1] = queue.workers().try_into().unwrap();
    (0..3).for_each(|_| assert_eq!(worker.work(), Status::Running));
    let steps = queue.job(&long).unwrap().steps();

    queue.pause();
    assert_eq!((worker.work(), queue.is_busy()), (Status::Done, false));
    queue.replace(vec![short.clone(), long.clone()]);
    assert_eq!(queue.job(&long).unwrap().steps(), steps);
    while worker.work() != Status::Done {}
    assert_eq!(queue.drain(), [short, long].map(|it| (it.clone(), alone(&it))));
    assert!(!queue.is_busy());
}

#[test]
fn a_cheap_question_goes_before_an_endless_search_that_was_asked_later() {
    let endless = question(Game::Tiles, 20, 32);
    let cheap = question(Game::Bricks, 4, 2);
    let mut queue = queue(1, Limit::Never);
    queue.replace(vec![endless.clone()]);
    let [worker]: [Worker; 1] = queue.workers().try_into().unwrap();
    _ = worker.work();
    queue.replace(vec![cheap.clone(), endless]);
    _ = worker.work();
    assert_eq!(queue.drain(), [(cheap.clone(), alone(&cheap))]);
}

#[test]
fn a_search_that_is_cut_short_has_a_line_that_reaches_its_value() {
    for question in [question(Game::Tiles, 14, 32), question(Game::Bricks, 14, 20)] {
        let answer = queue(1, Limit::Steps(1)).solve(&question, |_| true);
        assert_eq!(answer, queue(1, Limit::Never).solve(&question, |_| false));
        assert!(!answer.proven);
        assert!(question.game().prefers(answer.value, question.puzzle.value()));
        let positions = question.puzzle.positions(&answer.line);
        assert_eq!(positions[answer.line.len()].value(), answer.value);
    }
}

/// An engine with no memory has no beam search, so it shows what the depth-first search finds
/// alone.
#[test]
fn a_deep_search_looks_wide_early() {
    let early = |question: &Question, memory| {
        let engine = Engine::new(Options { memory, ..Options::default() });
        Queue::new(&engine, Goal::Line, Limit::Steps(17 * 4096)).solve(question, |_| true).value
    };
    let mut generator = Generator::new(1);
    let full = Recipe { width: 20, height: 20, density: 100, ..Recipe::new(Game::Tiles) };
    let recipe = Recipe { shape: Shape::Uniform, values: 2..=1024, ..full };
    let mut wide = 0;
    let mut alone = 0;
    for _ in 0..6 {
        let question = Question { puzzle: generator.puzzle(&recipe).unwrap(), moves: 30 };
        wide += early(&question, 1 << 24).ilog2();
        alone += early(&question, 0).ilog2();
    }
    assert!(wide > alone, "{wide} against {alone}");
}

#[test]
fn too_many_moves_are_never_called_proven() {
    assert!(!Engine::default().solve(&question(Game::Tiles, 14, 33), Goal::Value).optimal);
}
