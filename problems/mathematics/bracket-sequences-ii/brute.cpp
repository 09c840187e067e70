// Brute force: tries every ending, and erases adjacent pairs to see whether it is balanced.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int finish(string text, size_t n) {
    if (text.size() < n) return finish(text + '(', n) + finish(text + ')', n);
    for (size_t place = 0; (place = text.find("()")) != string::npos;) text.erase(place, 2);
    return text.empty();
}

int main() {
    int n;
    string prefix;
    cin >> n >> prefix;
    toolkit::give_up_if(n > 18);
    cout << finish(prefix, n) << '\n';
}
