// Finds the smallest leaf with a pointer that never moves back. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> code(n - 2), degree(n + 1, 1);
    for (int& v : code) {
        cin >> v;
        ++degree[v];
    }
    int pointer = 0;
    const auto next_leaf = [&] {
        ++pointer;
        while (degree[pointer] != 1) ++pointer;
        return pointer;
    };
    int leaf = next_leaf();
    for (const int v : code) {
        cout << v << ' ' << leaf << '\n';
        leaf = --degree[v] == 1 && v < pointer ? v : next_leaf();
    }
    cout << n << ' ' << leaf << '\n';
}
