// Brute force: goes through all orders of the letters, alphabetically.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string text;
    cin >> text;
    toolkit::give_up_if(text.size() > 10);
    sort(text.begin(), text.end());
    do {
        if (adjacent_find(text.begin(), text.end()) != text.end()) continue;
        cout << text << '\n';
        return 0;
    } while (next_permutation(text.begin(), text.end()));
    cout << "-1\n";
}
