// Adds the edge from "not a" to b, but not the one from "not b" to a.
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> implied(2 * m);
    while (n--) {
        char first, second;
        int x, y;
        cin >> first >> x >> second >> y;
        implied[2 * (x - 1) + (first == '-')].push_back(2 * (y - 1) + (second == '+'));
    }
    const vector<int> component = rt::strong_component_numbers(implied).of;
    string signs;
    for (int x = 0; x < m; ++x) {
        if (component[2 * x] == component[2 * x + 1]) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        signs += component[2 * x] < component[2 * x + 1] ? "+ " : "- ";
    }
    cout << signs << '\n';
}
