// Brute force: on the array itself, finds the largest misplaced number and reverses it into place.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<pair<int, int>> operations;
    for (int last = n; last >= 1; --last) {
        if (x[last - 1] == last) continue;
        const auto first = find(x.begin(), x.end(), last);
        operations.emplace_back(first - x.begin() + 1, last);
        reverse(first, x.begin() + last);
    }
    cout << operations.size() << '\n';
    for (const auto& [a, b] : operations) cout << a << ' ' << b << '\n';
}
