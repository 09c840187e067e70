// Brute force: a breadth-first search over the orders, until one is a pyramid.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 8);
    vector<int> start(n);
    for (int& value : start) cin >> value;
    map<vector<int>, int> moves{{start, 0}};
    queue<vector<int>> waiting;
    for (waiting.push(start);; waiting.pop()) {
        const vector<int> now = waiting.front();
        const int so_far = moves[now];
        if (is_sorted(is_sorted_until(now.begin(), now.end()), now.end(), greater<>())) {
            cout << so_far << '\n';
            return 0;
        }
        for (int i = 1; i < n; ++i) {
            vector<int> next = now;
            swap(next[i - 1], next[i]);
            if (moves.emplace(next, so_far + 1).second) waiting.push(next);
        }
    }
}
