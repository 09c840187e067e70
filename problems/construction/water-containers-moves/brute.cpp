// Brute force: tries every sequence of steps, but abandons one that reaches a pair of contents at
// no lower cost than an earlier one did.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int a, b, x;
int seen[41][41];  // one more than the lowest cost so far, or 0
int least = INT_MAX;
vector<string> steps, best;

void search(int p, int q, int cost) {
    if (seen[p][q] != 0 && seen[p][q] <= cost + 1) return;
    seen[p][q] = cost + 1;
    if (p == x && cost < least) {
        least = cost;
        best = steps;
    }
    const int total = p + q;
    const tuple<string, int, int> options[] = {{"FILL A", a, q},
                                               {"FILL B", p, b},
                                               {"EMPTY A", 0, q},
                                               {"EMPTY B", p, 0},
                                               {"MOVE A B", max(total - b, 0), min(total, b)},
                                               {"MOVE B A", min(total, a), max(total - a, 0)}};
    for (const auto& [step, next_p, next_q] : options) {
        steps.push_back(step);
        search(next_p, next_q, cost + max(abs(next_p - p), abs(next_q - q)));
        steps.pop_back();
    }
}

int main() {
    cin >> a >> b >> x;
    toolkit::give_up_if(max(a, b) > 40);
    search(0, 0, 0);
    if (best.empty()) {
        cout << "-1\n";
        return 0;
    }
    cout << best.size() << ' ' << least << '\n';
    for (const string& step : best) cout << step << '\n';
}
