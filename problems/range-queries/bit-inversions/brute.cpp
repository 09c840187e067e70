// Brute force: scans the string after each change. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string bits;
    int m;
    cin >> bits >> m;
    toolkit::give_up_if(bits.size() * m > 10'000'000);
    while (m--) {
        int x;
        cin >> x;
        bits[x - 1] = bits[x - 1] == '0' ? '1' : '0';
        int longest = 1, run = 1;
        for (size_t i = 1; i < bits.size(); ++i) {
            run = bits[i] == bits[i - 1] ? run + 1 : 1;
            longest = max(longest, run);
        }
        cout << longest << ' ';
    }
    cout << '\n';
}
