// Brute force: writes out the table and selects its middle entry. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 1500);
    vector<int> entries;
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= n; ++j) entries.push_back(i * j);
    }
    const auto middle = entries.begin() + n * n / 2;
    nth_element(entries.begin(), middle, entries.end());
    cout << *middle << '\n';
}
