// Brute force: a breadth-first search over the orders, for each kind of step.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int fewest_steps(const string& start, int kind) {
    const int n = static_cast<int>(start.size());
    map<string, int> steps{{start, 0}};
    for (queue<string> waiting({start});; waiting.pop()) {
        const string now = waiting.front();
        const int so_far = steps[now];
        if (is_sorted(now.begin(), now.end())) return so_far;
        for (int from = 0; from < n; ++from) {
            for (int to = 0; to < n; ++to) {
                if ((kind == 1 && to != from + 1) || (kind == 4 && to != 0)) continue;
                string next = now;
                if (kind <= 2) {
                    swap(next[from], next[to]);
                } else {
                    next.erase(from, 1).insert(to, 1, now[from]);
                }
                if (steps.emplace(next, so_far + 1).second) waiting.push(next);
            }
        }
    }
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 7);
    string order(n, ' ');
    for (char& digit : order) cin >> digit;
    for (int kind = 1; kind <= 4; ++kind) cout << fewest_steps(order, kind) << " \n"[kind == 4];
}
