// Brute force: tries all strings, the shorter ones first.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 4);
    const int words = 1 << n;
    for (int length = n;; ++length) {
        for (int text = (1 << length) - 1; text >= 0; --text) {
            int found = 0;
            for (int shift = 0; shift + n <= length; ++shift)
                found |= 1 << (text >> shift & (words - 1));
            if (found != (1 << words) - 1) continue;
            cout << bitset<32>(text).to_string().substr(32 - length) << '\n';
            return 0;
        }
    }
}
