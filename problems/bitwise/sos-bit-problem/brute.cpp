// Brute force: tests every pair. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    toolkit::give_up_if(n > 3000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (const int one : x) {
        int first = 0, second = 0, third = 0;
        for (const int other : x) {
            first += (one | other) == one;
            second += (one & other) == one;
            third += (one & other) != 0;
        }
        cout << first << ' ' << second << ' ' << third << '\n';
    }
}
