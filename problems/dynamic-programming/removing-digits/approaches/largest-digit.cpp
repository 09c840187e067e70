// Always subtracts the largest digit. O(n log n) time and O(1) memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, steps = 0;
    for (cin >> n; n > 0; ++steps) {
        const string digits = to_string(n);
        n -= *max_element(digits.begin(), digits.end()) - '0';
    }
    cout << steps << '\n';
}
