// Finds the stay that overlaps the most stays, which need not overlap each other.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> stays(n);
    for (auto& [a, b] : stays) cin >> a >> b;
    int most = 0;
    for (const auto& stay : stays) {
        int met = 0;
        for (const auto& [a, b] : stays) met += a < stay.second && stay.first < b;
        most = max(most, met);
    }
    cout << most << '\n';
}
