// Finds a maximum matching, and clears the row of every pair.
#include <bits/stdc++.h>

#include "bipartite_matching.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> coins(n);
    for (auto& row : coins) {
        string cells;
        cin >> cells;
        for (int column = 0; column < n; ++column) {
            if (cells[column] == 'o') row.push_back(column);
        }
    }
    const auto pairs = rt::bipartite_matching(coins, n);
    cout << pairs.size() << '\n';
    for (const auto& pair : pairs) cout << "1 " << pair.first + 1 << '\n';
}
