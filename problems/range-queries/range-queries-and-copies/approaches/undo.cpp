// Walks the tree of all the states that an array is ever in, making each update on the way down and
// undoing it on the way back. O(n + q log n).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

struct State {
    int parent, index;
    long long value;
    vector<int> children;
    vector<array<int, 3>> questions;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> t(n), answers;
    for (auto& value : t) cin >> value;
    vector<State> states{{-1, 0, t[0], {}, {}}};
    states.reserve(q + 1);
    vector<int> current{0};
    for (int type, k, a, b; cin >> type >> k;) {
        const int state = current[k - 1];
        if (type != 3) cin >> a >> b;
        if (type == 1) {
            current[k - 1] = states.size();
            states[state].children.push_back(states.size());
            states.push_back({state, a - 1, b, {}, {}});
        } else if (type == 2) {
            states[state].questions.push_back({a - 1, b, static_cast<int>(answers.size())});
            answers.push_back(0);
        } else {
            current.push_back(state);
        }
    }
    rt::Fenwick<long long> sums(t);
    const auto toggle = [&](State& state) {
        sums.add(state.index, state.value - t[state.index]);
        swap(state.value, t[state.index]);
    };
    for (int at = 0; at >= 0;) {
        State& state = states[at];
        for (const auto& [begin, end, i] : state.questions) answers[i] = sums.sum(begin, end);
        state.questions.clear();
        if (state.children.empty()) {
            toggle(state);
            at = state.parent;
        } else {
            at = state.children.back();
            state.children.pop_back();
            toggle(states[at]);
        }
    }
    for (const long long answer : answers) cout << answer << '\n';
}
