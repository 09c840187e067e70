// Brute force: counts who is present at each arrival. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 2000);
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
