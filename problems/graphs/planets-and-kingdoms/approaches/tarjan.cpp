// Tarjan's algorithm from the library, with the kingdoms numbered from the last. O(n + m).
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> leaving(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        leaving[a - 1].push_back(b - 1);
    }
    const auto kingdoms = rt::strong_component_numbers(leaving);
    cout << kingdoms.count << '\n';
    for (const int number : kingdoms.of) cout << kingdoms.count - number << ' ';
    cout << '\n';
}
