// Goes through all the customers at each arrival. O(n^2).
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
        int present = 0;
        for (const auto& [a, b] : stays) present += a <= stay.first && stay.first < b;
        most = max(most, present);
    }
    cout << most << '\n';
}
