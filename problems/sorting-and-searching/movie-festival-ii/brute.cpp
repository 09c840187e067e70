// Brute force: gives each movie to every member in turn, or to nobody.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, k;
vector<int> a, b, member;

// Members count from 1. They are alike, so only the first of those with no movie is tried.
int most_from(int movie, int used) {
    if (movie == n) return 0;
    member[movie] = 0;
    int most = most_from(movie + 1, used);
    for (int who = 1; who <= min(used + 1, k); ++who) {
        bool clash = false;
        for (int i = 0; i < movie; ++i)
            clash |= member[i] == who && a[i] < b[movie] && a[movie] < b[i];
        member[movie] = who;
        if (!clash) most = max(most, 1 + most_from(movie + 1, max(used, who)));
    }
    return most;
}

int main() {
    cin >> n >> k;
    toolkit::give_up_if(n > 9);
    a = b = member = vector<int>(n);
    for (int i = 0; i < n; ++i) cin >> a[i] >> b[i];
    cout << most_from(0, 0) << '\n';
}
