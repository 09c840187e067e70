// Brute force: keeps all the numbers that can be on the board after each step.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, steps = 0;
    cin >> n;
    toolkit::give_up_if(n > 2000);
    for (set<int> possible{n}; !possible.contains(0); ++steps) {
        set<int> next;
        for (const int number : possible) {
            for (const char digit : to_string(number)) next.insert(number - (digit - '0'));
        }
        possible.swap(next);
    }
    cout << steps << '\n';
}
