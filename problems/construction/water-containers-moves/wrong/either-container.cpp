// Stops as soon as either container holds x.
#include <bits/stdc++.h>
using namespace std;

using State = pair<int, int>;  // litres in A and in B

struct Arrival {
    int cost;
    State from;
    const char* step;
};

int main() {
    int a, b, x;
    cin >> a >> b >> x;
    const State start{0, 0};
    map<State, Arrival> best{{start, {0, start, ""}}};
    set<pair<int, State>> waiting{{0, start}};
    while (!waiting.empty()) {
        const int cost = waiting.begin()->first;
        const State state = waiting.begin()->second;
        waiting.erase(waiting.begin());
        const auto [p, q] = state;
        if (p == x || q == x) {
            vector<const char*> steps;
            for (State at = state; at != start; at = best[at].from) steps.push_back(best[at].step);
            reverse(steps.begin(), steps.end());
            cout << steps.size() << ' ' << cost << '\n';
            for (const char* step : steps) cout << step << '\n';
            return 0;
        }
        // A step that moves nothing improves nothing, and so is never taken.
        const auto relax = [&](const char* step, int litres, State next) {
            if (best.count(next) && best[next].cost <= cost + litres) return;
            best[next] = {cost + litres, state, step};
            waiting.emplace(cost + litres, next);
        };
        const int to_b = min(p, b - q), to_a = min(q, a - p);
        relax("FILL A", a - p, {a, q});
        relax("FILL B", b - q, {p, b});
        relax("EMPTY A", p, {0, q});
        relax("EMPTY B", q, {p, 0});
        relax("MOVE A B", to_b, {p - to_b, q + to_b});
        relax("MOVE B A", to_a, {p + to_a, q - to_a});
    }
    cout << "-1\n";
}
