// Brute force: tries every order of the letters, from the last in the alphabet to the first.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string text;
    cin >> text;
    toolkit::give_up_if(text.size() > 9);
    sort(text.rbegin(), text.rend());
    do {
        if (!equal(text.begin(), text.end(), text.rbegin())) continue;
        cout << text << '\n';
        return 0;
    } while (prev_permutation(text.begin(), text.end()));
    cout << "NO SOLUTION\n";
}
