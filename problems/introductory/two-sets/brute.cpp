// Brute force: tries every split. Bit i of the mask gives the set of the number i + 1.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    for (int mask = 0; mask < 1 << n; ++mask) {
        int difference = 0;
        for (int i = 0; i < n; ++i) difference += mask >> i & 1 ? i + 1 : -(i + 1);
        if (difference != 0) continue;
        vector<int> sets[2];
        for (int i = 0; i < n; ++i) sets[mask >> i & 1].push_back(i + 1);
        cout << "YES\n";
        for (const auto& numbers : sets) {
            cout << numbers.size() << '\n';
            for (const int number : numbers) cout << number << ' ';
            cout << '\n';
        }
        return 0;
    }
    cout << "NO\n";
}
